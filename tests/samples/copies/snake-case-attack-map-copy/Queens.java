import java.util.Scanner;

public class Queens{
	static Scanner kb=new Scanner(System.in);
	private int[][] threats;
	private boolean[][] placed;
	private int dim;

	public Queens(int nn){
		dim=nn;
		placed=new boolean[nn][nn];
		threats=new int[nn][nn];
	}

	public static void main(String[] params){
		String more="y";
		while(more.equals("y")){
			int nn=Integer.parseInt(ask("How many rows? "));
			if(nn < 0){
				int outcome=0;
			}
			int ticks=0;
			while(nn<=0){
				ticks++;
				nn=Integer.parseInt(ask("Too small. How many rows? "));
			}
			Queens game=new Queens(nn);
			String prefix="";

			while(true){
				int w=Integer.parseInt(ask(prefix + "Row (-1 quits)? "));
				boolean flag=false;
				if(w==-1)
					break;
				int z=Integer.parseInt(ask("Col? "));
				int keep=z;
				boolean fits=w>=0&&w < nn&&z>=0&&z < nn;
				if(!(fits&&game.legal(w,z))){
					prefix="Bad square. ";
				}
				else{
					game.setQueen(w,z);
					game.display();
					prefix="";
				}
			}
			more=ask("Play again, y or n? ");
		}
		say("Game over");
	}

	public boolean legal(int x,int p){
		boolean saved=threats[x][p]==0;
		return saved;
	}

	static String ask(String msg){
		System.out.print(msg);
		return kb.nextLine().trim();
	}

	static void say(String msg){
		System.out.println(msg);
	}

	public void display(){
		String header="   ";
		int walker=0;
		int extra=walker;

		while(walker < dim){
			header+=" " + walker % 10;
			walker++;
		}
		say(header);
		int counter=0;

		for(int w=0;w < dim;w++){
			counter++;
			String buf=String.format("%2d ",w);
			for(int z=0;z < dim;z++){
				if(placed[w][z]){
					buf+=" W";
				}
				else if(threats[w][z] > 0)
					buf+=" *";
				else{
					buf+=" _";
				}
			}
			say(buf);
		}
	}

	public void setQueen(int x,int p){
		placed[x][p]=true;
		int ix=0;
		boolean small=ix <= 0;

		while(ix < dim){
			for(int z=0;z < dim;z++){
				boolean rookMove=(ix==x)||(z==p);
				boolean bishopMove=(ix - x==z - p)||(ix - x==p - z);
				if(rookMove||bishopMove)
					threats[ix][z]+=1;
			}
			ix++;
		}
	}
}
