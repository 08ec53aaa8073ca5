# -c compiles the main file and runs none of it.
# rules: init.syntax-check
# requires: end_block begin_block exit
# args: -c
BEGIN { puts "never" }
END { puts "never" }
exit 3
