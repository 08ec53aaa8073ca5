# A prepend_features that skips super prevents the prepend but not the second hook.
# rules: class.mixin-hooks
module Tool
  def self.prepend_features(_)
    puts "prepend_features"
  end

  def self.prepended(_)
    puts "prepended"
  end

  def self.included(_)
    puts "included"
  end
end

class Box
  prepend Tool
end

p Box.include?(Tool)
