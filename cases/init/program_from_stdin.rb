# A script named - is read from standard input.
# rules: init.stdin-program
# requires: warn at_exit
# args: -
# stdin: "p $0, __FILE__, ARGV.size\nat_exit { puts :handler }\n"
warn "not run: this file is ARGV[0]"
