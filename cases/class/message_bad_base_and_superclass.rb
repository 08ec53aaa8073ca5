# A bad superclass is reported before a bad base.
# rules: class.error-messages
home = 1
begin
  class home::Box
  end
rescue TypeError => e
  puts e.message
end

begin
  class home::Box < :parent
  end
rescue TypeError => e
  puts e.message
end
