# DATA holds what follows __END__ in a program that comes from standard input.
# rules: init.data init.stdin-program
# requires: data_section load
# args: -
# stdin: "load ARGV[0]\n__END__\nfirst\nsecond\n"
p DATA.gets, DATA.read, DATA.eof?
