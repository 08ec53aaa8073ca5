# $* is the same Array as ARGV, which can be changed.
# rules: init.arguments
# argv: word
ARGV << "added"
p $*.equal?(ARGV), $*
