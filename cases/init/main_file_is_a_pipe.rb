# The main file may be a pipe, which has no real path and cannot be rewound, and DATA still holds its rest.
# rules: init.data
# requires: data_section load
# args: /dev/stdin
# stdin: "load ARGV[0]\n__END__\nthe rest\n"
p $0, DATA.read
