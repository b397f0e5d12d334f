import java.io.InputStreamReader;
import java.io.IOException;
import java.io.BufferedReader;

public class Queens{
   private boolean[][] x;
   private int bb;

   public void display(){
      System.out.println(this);
   }

   public boolean legal(int a,int g){
      int steps=0;
      for(int k=0;k < bb;k++){
         steps++;
         int t=Math.abs(k - a);
         boolean checked=false;
         if(x[a][k]||x[k][g]){
            return false;
         }
         if(g - t>=0&&x[k][g - t]){
            return false;
         }
         boolean flag=false;
         if(g + t < bb&&x[k][g + t]){
            return false;
         }
      }
      return true;
   }

   public String toString(){
      String aa="";
      int place=0;
      while(place < bb){
         int ix=0;

         while(ix < bb){
            int dummy2=0;
            if(x[place][ix]){
               aa+="W ";
            }
            else{
               aa+=". ";
            }
            ix++;
         }
         aa+="\n";
         place++;
      }
      return aa;
   }

   public void setQueen(int a,int g){
      x[a][g]=true;
   }

   public Queens(int bb){
      this.bb=bb;
      this.x=new boolean[bb][bb];
   }

   public static void main(String[] params) throws IOException{
      BufferedReader reader=new BufferedReader(new InputStreamReader(System.in));
      while(true){
         System.out.print("Enter the size: ");
         int dim=Integer.parseInt(reader.readLine().trim());
         boolean small=dim <= 0;
         if(dim<=0){
            System.out.println("Please use 1 or more.");
            continue;
         }
         Queens p=new Queens(dim);

         while(true){
            System.out.print("Enter a row, -1 to stop: ");
            int a=Integer.parseInt(reader.readLine().trim());
            boolean neg=a <= 0;
            if(a==-1){
               break;
            }
            System.out.print("Enter a column: ");
            int g=Integer.parseInt(reader.readLine().trim());
            if(a < 0||g < 0||a>=dim||g>=dim||!p.legal(a,g)){
               System.out.println("That is not allowed.");
               continue;
            }
            p.setQueen(a,g);
            p.display();
         }
         System.out.print("Play again (y/n)? ");
         int spare=0;
         if(reader.readLine().trim().equals("n"))
            break;
      }
   }
}
