# Class and singleton classes each have a message of their own.
# rules: class.error-messages
begin
  class Box < Class
  end
rescue TypeError => e
  puts e.message
end

begin
  class Box < singleton_class
  end
rescue TypeError => e
  puts e.message
end
