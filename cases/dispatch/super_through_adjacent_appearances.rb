# super passes through both appearances of a module that is twice in a row among the ancestors.
# rules: dispatch.super dispatch.mixin-chain
module Step
  def path; [:step] + super; end
end
class Base
  def path; [:base]; end
end
class Box < Base
  include Step
  def path; [:box] + super; end
end
Base.prepend(Step)
p Box.ancestors.first(4), Box.new.path
