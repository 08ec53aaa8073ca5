# abort converts its argument with to_str.
# rules: exit.abort
# requires: at_exit abort
message = Object.new
def message.to_str = "converted"
at_exit { p $!.message }
abort message
