# Extend calls its own pair of hooks with the object.
# rules: class.mixin-hooks
module Tool
  def self.extend_object(object)
    p [:extend_object, object.is_a?(self)]
    super
  end

  def self.extended(object)
    p [:extended, object.is_a?(self)]
  end

  def self.included(_)
    puts "included"
  end
end

Object.new.extend(Tool)
