# With -e the program is named -e and the first word after the options is an argument.
# rules: init.inline-program
# args: -e 'p $0, __FILE__, ARGV.size'
puts "not run: this file is ARGV[0]"
