# A Symbol used only as a method's name outlives the reference that made it.
# rules: gc.references
class Item; end
Item.send(:define_method, "made" + "_later") { :found }
GC.start
p Item.new.send("made_" + "later")
