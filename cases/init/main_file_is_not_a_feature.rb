# The main file is not a loaded feature, so requiring it runs it again.
# rules: init.main-not-a-feature
# requires: require
$runs = ($runs || 0) + 1
p $runs
p require(__FILE__) if $runs == 1
