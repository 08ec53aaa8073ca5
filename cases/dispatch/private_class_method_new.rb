# A private new is inherited and can be made public again below.
# rules: dispatch.private
# requires: Module#private_class_method Module#public_class_method
class Base
  private_class_method :new
  def self.build
    new
  end
end

class Box < Base
end

p Box.build.class
begin
  Box.new
rescue NoMethodError => e
  p e.class, e.name
end

Box.public_class_method :new
p Box.new.class
