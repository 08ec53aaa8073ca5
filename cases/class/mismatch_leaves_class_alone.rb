# A mismatch skips the body and changes nothing.
# rules: class.superclass-mismatch
class Box < Array
end

begin
  class Box < Hash
    puts "body"
  end
rescue TypeError => e
  p e.class
end

p Box.superclass
