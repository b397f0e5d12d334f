<?xml version="1.0" encoding="UTF-8"?><testsuites><testsuite name="ann" tests="10">
<testcase classname="ann" name="peak.examples: Solves the example"><system-out>6 / 6</system-out></testcase>
<testcase classname="ann" name="peak.anywhere: Finds the peak anywhere"><system-out>12 / 12</system-out></testcase>
<testcase classname="ann" name="peak.negative: Copes with depths"><system-out>16 / 16</system-out></testcase>
<testcase classname="ann" name="peak.empty: Copes with no heights"><system-out>4 / 4</system-out></testcase>
<testcase classname="ann" name="peak.reuse: Starts afresh"><system-out>2 / 2</system-out></testcase>
<testcase classname="ann" name="tally.example: Plays the example"><system-out>practice</system-out></testcase>
<testcase classname="ann" name="tally.fields: Keeps a private total"><system-out>4 / 4</system-out></testcase>
<testcase classname="ann" name="tally.add: Adds"><system-out>23 / 23</system-out></testcase>
<testcase classname="ann" name="tally.display: Shows the total"><system-out>8 / 8</system-out></testcase>
<testcase classname="ann" name="tally.game: Adds until 0"><system-out>25 / 25</system-out></testcase></testsuite><testsuite name="bo" tests="10">
<testcase classname="bo" name="peak.examples: Solves the example"><system-out>6 / 6</system-out></testcase>
<testcase classname="bo" name="peak.anywhere: Finds the peak anywhere"><system-out>12 / 12</system-out></testcase>
<testcase classname="bo" name="peak.negative: Copes with depths"><failure>6 / 16

highest returned 0, but the peak is -2.

Do you start from 0?</failure></testcase>
<testcase classname="bo" name="peak.empty: Copes with no heights"><system-out>4 / 4</system-out></testcase>
<testcase classname="bo" name="peak.reuse: Starts afresh"><system-out>2 / 2</system-out></testcase>
<testcase classname="bo" name="tally.example: Plays the example"><system-out>practice</system-out></testcase>
<testcase classname="bo" name="tally.fields: Keeps a private total"><system-out>4 / 4</system-out></testcase>
<testcase classname="bo" name="tally.add: Adds"><system-out>23 / 23</system-out></testcase>
<testcase classname="bo" name="tally.display: Shows the total"><system-out>8 / 8</system-out></testcase>
<testcase classname="bo" name="tally.game: Adds until 0"><system-out>25 / 25</system-out></testcase></testsuite><testsuite name="cy" tests="10">
<testcase classname="cy" name="peak.examples: Solves the example"><system-out>6 / 6</system-out></testcase>
<testcase classname="cy" name="peak.anywhere: Finds the peak anywhere"><system-out>12 / 12</system-out></testcase>
<testcase classname="cy" name="peak.negative: Copes with depths"><system-out>16 / 16</system-out></testcase>
<testcase classname="cy" name="peak.empty: Copes with no heights"><system-out>4 / 4</system-out></testcase>
<testcase classname="cy" name="peak.reuse: Starts afresh"><system-out>2 / 2</system-out></testcase>
<testcase classname="cy" name="tally.example: Plays the example"><system-out>practice</system-out></testcase>
<testcase classname="cy" name="tally.fields: Keeps a private total"><system-out>4 / 4</system-out></testcase>
<testcase classname="cy" name="tally.add: Adds"><system-out>23 / 23</system-out></testcase>
<testcase classname="cy" name="tally.display: Shows the total"><system-out>8 / 8</system-out></testcase>
<testcase classname="cy" name="tally.game: Adds until 0"><system-out>25 / 25</system-out></testcase></testsuite><testsuite name="di" tests="10">
<testcase classname="di" name="peak.examples: Solves the example"><system-out>6 / 6</system-out></testcase>
<testcase classname="di" name="peak.anywhere: Finds the peak anywhere"><system-out>12 / 12</system-out></testcase>
<testcase classname="di" name="peak.negative: Copes with depths"><system-out>16 / 16</system-out></testcase>
<testcase classname="di" name="peak.empty: Copes with no heights"><system-out>4 / 4</system-out></testcase>
<testcase classname="di" name="peak.reuse: Starts afresh"><system-out>2 / 2</system-out></testcase>
<testcase classname="di" name="tally.example: Plays the example"><failure>practice

Tally.java does not compile.

  The compiler says:
  | Tally.java:11: error: ';' expected
  |         total += amount
  |                        ^

Hint: Look at the marked place, and just before it. Mend the first error
first: others often follow from it.</failure></testcase>
<testcase classname="di" name="tally.fields: Keeps a private total"><failure>0 / 4

Tally.java does not compile.

  The compiler says:
  | Tally.java:11: error: ';' expected
  |         total += amount
  |                        ^

Hint: Look at the marked place, and just before it. Mend the first error
first: others often follow from it.</failure></testcase>
<testcase classname="di" name="tally.add: Adds"><failure>0 / 23

Tally.java does not compile.

  The compiler says:
  | Tally.java:11: error: ';' expected
  |         total += amount
  |                        ^

Hint: Look at the marked place, and just before it. Mend the first error
first: others often follow from it.</failure></testcase>
<testcase classname="di" name="tally.display: Shows the total"><failure>0 / 8

Tally.java does not compile.

  The compiler says:
  | Tally.java:11: error: ';' expected
  |         total += amount
  |                        ^

Hint: Look at the marked place, and just before it. Mend the first error
first: others often follow from it.</failure></testcase>
<testcase classname="di" name="tally.game: Adds until 0"><failure>0 / 25

Tally.java does not compile.

  The compiler says:
  | Tally.java:11: error: ';' expected
  |         total += amount
  |                        ^

Hint: Look at the marked place, and just before it. Mend the first error
first: others often follow from it.</failure></testcase></testsuite><testsuite name="ed" tests="10">
<testcase classname="ed" name="peak.examples: Solves the example"><skipped>Awaiting staff. 
0 / 6 (6 open)

Peak has int tallest(int[]), but the handout asks for int highest(int[]).

Hint: Can you give your method exactly the handout's name, parameters and
return type?</skipped></testcase>
<testcase classname="ed" name="peak.anywhere: Finds the peak anywhere"><skipped>Awaiting staff. 
0 / 12 (12 open)

Peak has int tallest(int[]), but the handout asks for int highest(int[]).

Hint: Can you give your method exactly the handout's name, parameters and
return type?</skipped></testcase>
<testcase classname="ed" name="peak.negative: Copes with depths"><skipped>Awaiting staff. 
0 / 16 (16 open)

Peak has int tallest(int[]), but the handout asks for int highest(int[]).

Hint: Can you give your method exactly the handout's name, parameters and
return type?</skipped></testcase>
<testcase classname="ed" name="peak.empty: Copes with no heights"><skipped>Awaiting staff. 
0 / 4 (4 open)

Peak has int tallest(int[]), but the handout asks for int highest(int[]).

Hint: Can you give your method exactly the handout's name, parameters and
return type?</skipped></testcase>
<testcase classname="ed" name="peak.reuse: Starts afresh"><skipped>Awaiting staff. 
0 / 2 (2 open)

Peak has int tallest(int[]), but the handout asks for int highest(int[]).

Hint: Can you give your method exactly the handout's name, parameters and
return type?</skipped></testcase>
<testcase classname="ed" name="tally.example: Plays the example"><system-out>practice</system-out></testcase>
<testcase classname="ed" name="tally.fields: Keeps a private total"><system-out>4 / 4</system-out></testcase>
<testcase classname="ed" name="tally.add: Adds"><failure>0 / 23

add(2) threw ArithmeticException (/ by zero).
At Tally.java, line 11:  total += amount / (amount - 2);</failure></testcase>
<testcase classname="ed" name="tally.display: Shows the total"><system-out>8 / 8</system-out></testcase>
<testcase classname="ed" name="tally.game: Adds until 0"><system-out>25 / 25</system-out></testcase></testsuite><testsuite name="flo" tests="10">
<testcase classname="flo" name="peak.examples: Solves the example"><failure>Nothing was handed in.</failure></testcase>
<testcase classname="flo" name="peak.anywhere: Finds the peak anywhere"><failure>Nothing was handed in.</failure></testcase>
<testcase classname="flo" name="peak.negative: Copes with depths"><failure>Nothing was handed in.</failure></testcase>
<testcase classname="flo" name="peak.empty: Copes with no heights"><failure>Nothing was handed in.</failure></testcase>
<testcase classname="flo" name="peak.reuse: Starts afresh"><failure>Nothing was handed in.</failure></testcase>
<testcase classname="flo" name="tally.example: Plays the example"><failure>Nothing was handed in.</failure></testcase>
<testcase classname="flo" name="tally.fields: Keeps a private total"><failure>Nothing was handed in.</failure></testcase>
<testcase classname="flo" name="tally.add: Adds"><failure>Nothing was handed in.</failure></testcase>
<testcase classname="flo" name="tally.display: Shows the total"><failure>Nothing was handed in.</failure></testcase>
<testcase classname="flo" name="tally.game: Adds until 0"><failure>Nothing was handed in.</failure></testcase></testsuite></testsuites>
