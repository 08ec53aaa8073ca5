# The second line of the message says where the constant was set.
# rules: class.error-messages
eval("Box = 1", nil, "earlier.rb", 7)
begin
  class Box
  end
rescue TypeError => e
  puts e.message
end
