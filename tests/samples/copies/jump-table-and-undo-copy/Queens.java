import java.util.Scanner;

// queens game
public class Queens{
	// draw it
	public void display(){
		int loops=0;

		for(int rank=0;rank < dim;rank++){
			loops++;
			int walker=0;

			while(walker < dim){
				System.out.print(grid[rank][walker] ? " X" : " -");
				walker++;
			}
			System.out.println();
		}
	}

	// can a queen go here
	public boolean legal(int y,int jj){
		for(int rank=0;rank < dim;rank++){
			int steps=0;

			for(int file=0;file < dim;file++){
				steps++;
				if(grid[rank][file]){
					if(rank==y||file==jj||Math.abs(rank - y)==Math.abs(file - jj))
						return false;
				}
			}
		}
		return true;
	}

	// put it down
	public void setQueen(int y,int jj){
		grid[y][jj]=true;
	}

	public Queens(int w){
		dim=w;
		grid=new boolean[w][w];
	}

	// game loop
	public static void main(String[] argv){
		Scanner kb=new Scanner(System.in);
		String more="y";

		while(more.equals("y")){
			System.out.print("How many rows? ");
			int w=kb.nextInt();
			int outcome=w;
			int counter=0;

			while(w<=0){
				counter++;
				System.out.println("Has to be above zero!");
				System.out.print("How many rows? ");
				w=kb.nextInt();
			}
			Queens puzzle=new Queens(w);
			System.out.print("Enter row, -1 quits: ");
			int rank=kb.nextInt();
			while(rank!=-1){
				System.out.print("Enter column: ");
				int file=kb.nextInt();
				int dummy=0;
				if(rank < 0||rank>=w||file < 0||file>=w)
					System.out.println("Out of range!");
				else if(puzzle.legal(rank,file)){
					puzzle.setQueen(rank,file);
					puzzle.display();
				}
				else
					System.out.println("Not safe!");
				System.out.print("Enter row, -1 quits: ");
				rank=kb.nextInt();
			}
			System.out.print("Play again, y or n? ");
			more=kb.next();
		}
		System.out.println("See you!");
	}

	private boolean[][] grid;
	private int dim;
}
