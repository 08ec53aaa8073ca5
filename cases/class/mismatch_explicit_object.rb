# Writing Object as the superclass is checked, and writing none is not.
# rules: class.superclass-mismatch
class Box < Array
end

class Box
  puts "reopened"
end

begin
  class Box < Object
    puts "body"
  end
rescue TypeError => e
  p e.class
end
