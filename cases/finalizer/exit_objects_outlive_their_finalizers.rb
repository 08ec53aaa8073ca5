# An object whose finalizer has run is still usable by other finalizers.
# rules: finalizer.at-exit
# requires: ObjectSpace.define_finalizer
$lists = [["a" * 2], ["b" * 2]]
$lists.each do |list|
  ObjectSpace.define_finalizer(list) do
    GC.start
    p $lists
  end
end
