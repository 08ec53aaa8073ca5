at_exit { puts "handler" }
puts "first line"
def never_called
  /[b-a]/
end
