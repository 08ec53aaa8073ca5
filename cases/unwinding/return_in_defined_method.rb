# A return in a define_method body ends only that method.
# rules: unwinding.return
class Box
  define_method(:get) { [1].each { return :early }; :never }
end
p Box.new.get
