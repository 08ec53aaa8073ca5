# A -- before the script is not passed on.
# rules: init.arguments
# args: --
# argv: one
p ARGV, $0 == __FILE__
