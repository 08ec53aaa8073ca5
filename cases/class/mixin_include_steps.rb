# The module is absent before append_features and present in included.
# rules: class.mixin-hooks
module Tool
  def self.append_features(base)
    p [:append_features, base.include?(self)]
    super
  end

  def self.included(base)
    p [:included, base.include?(self)]
  end
end

class Box
  include Tool
end
