// Never empties the text of a row, so each line repeats the rows above it.
import java.util.ArrayList;
import java.util.Scanner;

public class Queens {
   private int len;
   private boolean[][] arr;
   private ArrayList<int[]> placed = new ArrayList<>();
   private static Scanner scan = new Scanner(System.in);

   public Queens(int n){
      len=n;
      arr=new boolean[n][n];
   }

   public void display(){
      int i=0;
      String s="";
      while(i<len){
         for(int j=0;j<len;j++){
            if(arr[i][j]==true) s=s+"Q ";
            else s=s+"* ";
         }
         System.out.println(s);
         i++;
      }
   }

   public boolean legal(int i,int j){
      for(int[] p:placed){
         if(p[0]==i) return false;
         if(p[1]==j) return false;
         if(p[0]+p[1]==i+j) return false;
         if(p[0]-p[1]==i-j) return false;
      }
      return true;
   }

   public void setQueen(int i,int j){
      arr[i][j]=true;
      placed.add(new int[]{i,j});
   }

   static int number(String prompt){
      System.out.print(prompt);
      return Integer.parseInt(scan.nextLine().trim());
   }

   public static void main(String[] args){
      System.out.println("~~ Welcome to my queens game ~~");
      boolean more=true;
      while(more){
         int n=number("size? ");
         while(n<1){
            System.out.println("needs to be 1 or more");
            n=number("size? ");
         }
         Queens myBoard=new Queens(n);
         while(true){
            int x=number("row? ");
            if(x==-1) break;
            int y=number("column? ");
            if(x<0||x>=n||y<0||y>=n){
               System.out.println("nope, off the board");
               continue;
            }
            if(myBoard.legal(x,y)){
               myBoard.setQueen(x,y);
               myBoard.display();
            }
            else System.out.println("nope, under attack");
         }
         System.out.print("go again? ");
         more=scan.nextLine().equals("y");
      }
      System.out.println("thanks for playing");
   }
}
