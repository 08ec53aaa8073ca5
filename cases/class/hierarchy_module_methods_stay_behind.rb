# Including a module does not bring its singleton methods.
# rules: class.singleton-hierarchy
module Tool
  def self.version
  end
end

class Box
  include Tool
end

p Box.respond_to?(:version)
