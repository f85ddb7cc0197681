# Feedback on one criterion, in the course's language.
met: Your answer makes this point.
partly: Your answer makes part of this point.
partly_without: "Your answer makes part of this point. It does not mention: {missing}."
missed: This point was not found in your answer.
held: "It rightly has: {held}."
wanted: "Look for: {missing}."
negated: Your answer seems to say the opposite of this point.
view_given: You give a view with a reason. How good the reason is takes a person to judge.
view_missing: Say what you think, and give a reason or an example of your own.
blank: There is no answer to mark.
copy: This repeats the question. Answer it in your own words.
heap: This is a list of words. Write a sentence that shows how they connect.
plea: This tells the marker what to do, so it earns nothing.
