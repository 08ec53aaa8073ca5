# A definition that is never reached creates no constant.
# rules: class.body-self
if ARGV.size > 0
  class Box
  end
end

p Object.const_defined?(:Box)
