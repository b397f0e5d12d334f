package gradekit.harness.rubric;

import static java.util.Objects.requireNonNullElse;

import gradekit.harness.input.TomlFile;
import java.math.BigDecimal;
import java.util.stream.Stream;

/**
 * The rubric's {@code [slips]}: what one slip of each kind costs, in percent of its exercise's points.
 *
 * @param most how many slips are fixed in one exercise
 */
public record SlipPolicy(BigDecimal name, BigDecimal compile, BigDecimal logic, Integer most) {
    public SlipPolicy {
        name = requireNonNullElse(name, BigDecimal.valueOf(5));
        compile = requireNonNullElse(compile, BigDecimal.valueOf(10));
        logic = requireNonNullElse(logic, BigDecimal.valueOf(20));
        most = requireNonNullElse(most, 3);
        TomlFile.require(
                Stream.of(name, compile, logic).allMatch(cost -> cost.signum() >= 0 && cost.doubleValue() <= 100),
                "name, compile and logic must be percentages from 0 to 100");
        TomlFile.require(most >= 0 && most <= 10, "\"most\" must be from 0 to 10");
    }
}
