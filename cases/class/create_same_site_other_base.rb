# One statement creates in whichever base it is given.
# rules: class.create
module First
end

module Second
end

[First, Second].each do |home|
  class home::Box
    p self
  end
end
