# Several -e options are the lines of one program.
# rules: init.inline-program
# requires: abort
# args: -e 'total = [1,' -e '2].size' -e 'p total, __LINE__'
abort "not run: this file is ARGV[0]"
