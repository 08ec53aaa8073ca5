# Each -W:NAME option sets its own category, and the last one for a category wins.
# rules: init.warning-categories
# requires: Warning
# args: -W:no-experimental -W:no-deprecated -W:deprecated
p Warning[:experimental], Warning[:deprecated]
