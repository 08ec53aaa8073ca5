# The first line of the message names the kind that was wanted.
# rules: class.error-messages
Box = 1
begin
  class Box
  end
rescue TypeError => e
  puts e.message.lines[0]
end

begin
  module Box
  end
rescue TypeError => e
  puts e.message.lines[0]
end
