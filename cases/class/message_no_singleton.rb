# Refusing a singleton class has one message.
# rules: class.error-messages
begin
  1.singleton_class
rescue TypeError => e
  puts e.message
end
