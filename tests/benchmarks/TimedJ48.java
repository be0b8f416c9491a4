import java.io.BufferedReader;
import java.io.FileReader;
import weka.classifiers.trees.J48;
import weka.core.Instances;

/** Prints the seconds that J48 takes to learn from an ARFF file, reading apart. */
public class TimedJ48 {
    public static void main(String[] arguments) throws Exception {
        Instances rows = new Instances(new BufferedReader(new FileReader(arguments[0])));
        rows.setClassIndex(rows.numAttributes() - 1);
        J48 tree = new J48();
        double best = Double.POSITIVE_INFINITY;
        // Small tables are learned many times, so that Java has compiled the code.
        for (double spent = 0; spent < 1; ) {
            long start = System.nanoTime();
            tree.buildClassifier(rows);
            double seconds = (System.nanoTime() - start) / 1e9;
            best = Math.min(best, seconds);
            spent += seconds;
        }
        System.out.println(best);
    }
}
