# A nil superclass is an error, on creation and on reopening.
# rules: class.superclass-type
begin
  class Box < nil
  end
rescue TypeError => e
  p e.class
end

class Box
end

begin
  class Box < nil
    puts "body"
  end
rescue TypeError => e
  p e.class
end
