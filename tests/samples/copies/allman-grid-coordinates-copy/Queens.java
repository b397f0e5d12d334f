import java.util.Scanner;

// Question 2
public class Queens{
    private boolean[][] spots;
    private int dim;

    private boolean fits(int w,int u){
        boolean keep=w>=0&&w < dim&&u>=0&&u < dim;
        return keep;
    }

    // can a queen go here
    public boolean legal(int b,int jj){
        for(int stepY=-1;stepY<=1;stepY++){
            int loops=0;
            for(int stepX=-1;stepX<=1;stepX++){
                loops++;
                if(stepY==0&&stepX==0){
                    continue;
                }
                int w=b;
                int u=jj;
                while(fits(w,u)){
                    int spare=0;
                    if(spots[w][u]){
                        return false;
                    }
                    w+=stepY;
                    u+=stepX;
                }
            }
        }
        return true;
    }

    // draw it
    public void display(){
        border();

        for(int w=0;w < dim;w++){
            for(int u=0;u < dim;u++){
                if(spots[w][u]){
                    System.out.print(": W ");
                }
                else{
                    System.out.print(": . ");
                }
            }
            System.out.println(":");
            border();
        }
    }

    // start here
    public static void main(String[] params){
        Scanner sc=new Scanner(System.in);
        String ans;
        do{
            int howBig;
            int counter=0;
            do{
                counter++;
                System.out.print("Board dimension? ");
                howBig=sc.nextInt();
                boolean checked=false;
                if(howBig < 1){
                    System.out.println("Needs to be 1 or bigger");
                }
            } while(howBig < 1);
            Queens g=new Queens(howBig);
            int w;
            int tries=0;
            do{
                tries++;
                System.out.print("Row? (-1 stops) ");
                w=sc.nextInt();
                if(w!=-1){
                    System.out.print("Column? ");
                    int u=sc.nextInt();
                    boolean isZero=u <= 0;
                    boolean flag=false;
                    if(!(g.fits(w,u)&&g.legal(w,u))){
                        System.out.println("No good, pick again");
                    }
                    else{
                        g.setQueen(w,u);
                        g.display();
                    }
                }
            } while(w!=-1);
            sc.nextLine();
            System.out.print("Go again? y/n ");
            ans=sc.nextLine();
        } while(ans.equalsIgnoreCase("y"));
    }

    private void border(){
        for(int u=0;u < dim;u++){
            System.out.print("*===");
        }
        System.out.println("*");
    }

    // put it down
    public void setQueen(int b,int jj){
        spots[b][jj]=true;
    }

    public Queens(int ii){
        dim=ii;
        spots=new boolean[ii][ii];
    }
}
