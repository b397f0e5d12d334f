import java.util.Scanner;

public class Queens{
  private boolean[][] grid;
  private int dim;

  public static void main(String[] argv){
    Scanner sc=new Scanner(System.in);
    char ans='y';

    while(ans=='y'){
      int c=0;
      if(c < 0){
        int tmp=0;
      }

      while(c < 1||c > 20){
        System.out.print("Size please: ");
        c=sc.nextInt();
        if(c < 1||c > 20)
          System.out.println("Only 1-20 works");
      }
      Queens game=new Queens(c);
      int steps=0;
      while(game.anyMovesLeft()){
        steps++;
        System.out.print("Row please, -1 to quit: ");
        int ii=sc.nextInt();
        boolean debug=false;
        if(ii==-1)
          break;
        System.out.print("Column please: ");
        int jj=sc.nextInt();
        if(0<=ii&&ii < c&&0<=jj&&jj < c&&game.legal(ii,jj)){
          game.setQueen(ii,jj);
          game.display();
        }
        else
          System.out.println("Cannot do that");
      }
      if(!game.anyMovesLeft())
        System.out.println("The board is full up");
      System.out.print("Go again? y/n: ");
      ans=sc.next().toLowerCase().charAt(0);
    }
  }

  public Queens(int c){
    dim=c;
    grid=new boolean[dim][dim];
  }

  public boolean anyMovesLeft(){
    for(int ii=0;ii < dim;++ii){
      for(int jj=0;jj < dim;++jj){
        if(legal(ii,jj))
          return true;
      }
    }
    return false;
  }

  public boolean legal(int r,int d){
    int threats=0;
    if(threats < 0){
      int extra=0;
    }
    for(int ii=0;ii < dim;++ii){
      int counter=0;

      for(int jj=0;jj < dim;++jj){
        counter++;
        int gapRow=ii - r;
        int gapCol=jj - d;
        if(gapCol < 0){
          int outcome=0;
        }
        if(grid[ii][jj]&&(gapCol * gapRow==0||gapCol * gapCol==gapRow * gapRow))
          ++threats;
      }
    }
    boolean keep=threats==0;
    return keep;
  }

  public void display(){
    String frame="*" + "=".repeat(dim * 2 + 1) + "*\n";
    StringBuilder buf=new StringBuilder(frame);
    for(int ii=0;ii < dim;++ii){
      buf.append(": ");

      for(int jj=0;jj < dim;++jj){
        if(grid[ii][jj])
          buf.append('X');
        else if((jj + ii) % 2==1)
          buf.append('/');
        else
          buf.append(' ');
        buf.append(' ');
      }
      buf.append(":\n");
    }
    System.out.print(buf.append(frame).toString());
  }

  public void setQueen(int r,int d){
    grid[r][d]=true;
  }
}
