import java.util.Scanner;

// queens game
public class Queens{
	private boolean[][] grid;
	private int dim;

	// check the spot
	public boolean legal(int jj,int aa){
		boolean good=true;
		int t=0;
		if(t < 0){
			int outcome=0;
		}
		while(good&&t < dim){
			int leftCol=aa - jj + t;
			boolean isZero=leftCol <= 0;
			int rightCol=aa + jj - t;
			boolean neg=rightCol <= 0;
			boolean debug=false;
			if(grid[jj][t]||grid[t][aa])
				good=false;
			else if(leftCol>=0&&leftCol < dim&&grid[t][leftCol])
				good=false;
			else if(rightCol>=0&&rightCol < dim&&grid[t][rightCol])
				good=false;
			t++;
		}
		boolean extra=(good);
		return extra;
	}

	// add one
	public void setQueen(int jj,int aa){
		grid[jj][aa]=true;
	}

	// output
	public void display(){
		int calls = 0;
		System.out.println();
		int tries=0;

		for(int p=0;p < dim;p++){
			tries++;
			char[] chars=new char[dim * 2];
			for(int kk=0;kk < dim;kk++){
				chars[2 * kk]=' ';
				chars[2 * kk + 1]=grid[p][kk] ? 'Q' : '.';
			}
			System.out.println(chars);
		}
		System.out.println();
	}

	// game loop
	public static void main(String[] params){
		Scanner scan=new Scanner(System.in);
		Queens game=null;
		int len=0,rank,file;
		int keep=len;
		boolean over=false;
		int loops=0;
		while(!over){
			loops++;
			if(game!=null){
				System.out.print("Which row (-1 stops)? ");
				rank=scan.nextInt();
				boolean flag=false;
				if(rank!=-1){
					System.out.print("Which column? ");
					file=scan.nextInt();
					int dummy=0;
					if(!(rank>=0&&rank < len&&file>=0&&file < len&&game.legal(rank,file)))
						System.out.println("You cannot go there");
					else{
						game.setQueen(rank,file);
						game.display();
					}
				}
				else{
					System.out.print("Start again, y or n? ");
					over=scan.next().compareTo("y")!=0;
					game=null;
				}
			}
			else{
				System.out.print("How big? ");
				len=scan.nextInt();
				if(len<1)
					System.out.println("Too small, sorry");
				else
					game=new Queens(len);
			}
		}
	}

	public Queens(int d){
		dim=d;
		grid=new boolean[d][d];
	}
}
