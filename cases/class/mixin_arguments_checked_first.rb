# A bad argument stops the call before any module is included.
# rules: class.mixin-hooks
module Tool
  def self.included(_)
    puts "included"
  end
end

begin
  class Box
    include String, Tool
  end
rescue TypeError => e
  p e.class
end

p Box.include?(Tool)
