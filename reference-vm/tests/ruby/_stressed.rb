# Whether the VM collects at every chance, which makes a test of deep stacks or large crowds far too slow.
STRESSED = GC.count.then { |before| 20.times { Object.new }; GC.count > before + 10 }
