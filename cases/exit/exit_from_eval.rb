# exit passes through eval.
# rules: exit.exit-raises
# requires: exit
eval("exit 3")
puts "never"
