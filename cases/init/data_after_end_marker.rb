# DATA reads the main file's text after __END__.
# rules: init.data
# requires: data_section
p DATA.read
__END__
puts "not code"
second line
