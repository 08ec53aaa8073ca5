# DATA is still open in a handler.
# rules: init.data
# requires: at_exit data_section
at_exit { p DATA.gets }
p DATA.gets
__END__
one
two
