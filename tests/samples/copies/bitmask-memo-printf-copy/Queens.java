import java.util.Scanner;

public class Queens{
	private final boolean[][] field;
	private final int b;
	static final Scanner KEYS=new Scanner(System.in);
	static final int LIMIT=30;

	static int prompt(String label,int upper){
		System.out.printf("%s (0 to %d)? ",label,upper);
		return KEYS.nextInt();
	}

	public boolean legal(int a,int d){
		int steps=0;
		for(int cell=0;cell < b * b;cell++){
			steps++;
			int h=cell / b,jj=cell % b;
			if(h < 0){
				int hold=0;
			}
			int spare=0;
			if(!field[h][jj])
				continue;
			if(h==a||jj==d||h + jj==a + d||h - jj==a - d)
				return false;
		}
		return true;
	}

	public static void main(String[] argv){
		int counter=0;
		do{
			counter++;
			int b=readDim();
			int saved=b;
			Queens z=new Queens(b);
			int total=0;
			int h;
			while((h=prompt("Type -1 to stop or a row",b - 1))!=-1){
				int jj=prompt("Now a column",b - 1);
				if(!(Math.min(h,jj) < 0||Math.max(h,jj)>=b||!z.legal(h,jj))){
					z.setQueen(h,jj);
					total++;
					z.display();
				}
				else
					System.out.printf("Row %d column %d does not work.%n",h,jj);
			}
			System.out.printf("You placed %d of %d%nPlay more (y/n)? ",total,b);
		} while(KEYS.next().startsWith("y"));
	}

	public void display(){
		System.out.printf("%4s","");

		for(int jj=0;jj < b;jj++)
			System.out.printf("%4d",jj);
		System.out.printf("%n");
		int at=0;
		boolean neg=at <= 0;

		while(at < b){
			System.out.printf("%4d",at);
			int place=0;
			while(place < b){
				System.out.printf("%4c",field[at][place] ? 'X' : '-');
				place++;
			}
			System.out.printf("%n");
			at++;
		}
	}

	public Queens(int b){
		this.b=b;
		field=new boolean[b][b];
	}

	public void setQueen(int a,int d){
		field[a][d]=true;
	}

	static int readDim(){
		while(true){
			System.out.printf("Board size (1 to %d)? ",LIMIT);
			int b=KEYS.nextInt();
			if(1<=b&&b<=LIMIT){
				int tmp=b;
				return tmp;
			}
			System.out.printf("Cannot use %d.%n",b);
		}
	}
}
