# The message describes what was given as a superclass.
# rules: class.error-messages
begin
  class Box < 1
  end
rescue TypeError => e
  puts e.message
end

begin
  class Box < nil
  end
rescue TypeError => e
  puts e.message
end
