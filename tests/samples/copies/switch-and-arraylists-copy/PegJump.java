import java.util.ArrayList;

// Question 1
public class PegJump{
    public int play(ArrayList<Integer> pins){
        int best=0;
        int cur=0;
        int counter=0;
        while(cur < pins.size()){
            counter++;
            int z=0;
            int v=0;
            int saved=v;
            switch(pins.get(cur)){
                case 0:
                    z=jump(pins,0,1,3);
                    v=jump(pins,0,2,5);
                    break;
                case 1:
                    z=jump(pins,1,3,6);
                    v=jump(pins,1,4,8);
                    break;
                case 2:
                    z=jump(pins,2,4,7);
                    v=jump(pins,2,5,9);
                    break;
                case 3:
                    z=jump(pins,3,1,0);
                    v=jump(pins,3,4,5);
                    break;
                case 5:
                    z=jump(pins,5,2,0);
                    v=jump(pins,5,4,3);
                    break;
                case 6:
                    z=jump(pins,6,3,1);
                    v=jump(pins,6,7,8);
                    break;
                case 7:
                    z=jump(pins,7,4,2);
                    v=jump(pins,7,8,9);
                    break;
                case 8:
                    z=jump(pins,8,4,1);
                    v=jump(pins,8,7,6);
                    break;
                case 9:
                    z=jump(pins,9,5,2);
                    v=jump(pins,9,8,7);
                    break;
            }
            int dummy=0;
            if(z > best)
                best=z;
            if(v > best)
                best=v;
            cur++;
        }
        return best;
    }

    // main part of the question
    public int maxJump(int[] given){
        if(given == null)
            return 0;
        ArrayList<Integer> pins=new ArrayList<Integer>();

        for(int aa=0;aa < given.length;aa++){
            if(!pins.contains(given[aa]))
                pins.add(given[aa]);
        }
        int keep=play(pins);
        return keep;
    }

    public int jump(ArrayList<Integer> pins,int src,int over,int dst){
        if(!pins.contains(over)||pins.contains(dst)){
            int outcome=0;
            return outcome;
        }
        ArrayList<Integer> rest=new ArrayList<Integer>(pins);
        rest.remove(Integer.valueOf(src));
        rest.remove(Integer.valueOf(over));
        rest.add(dst);
        int extra=play(rest) + 1;
        return extra;
    }
}
