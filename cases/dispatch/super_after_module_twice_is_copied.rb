# A copy of a module that appears twice has a super chain of its own.
# rules: dispatch.super dispatch.alias
module Step
  def path; [__callee__] + super; end
end
class Root
  def path; [:root]; end
end
class Low < Root
  prepend Step
end
class High < Low
  prepend Step
end
p High.new.path
Copy = Step.dup
class Left < Root
  prepend Copy
end
class Right < Left
  prepend Copy
end
p Right.new.path
