require_relative "_check"

random = Random.new(42)
check([random.rand, random.rand(10), random.rand(2**40), random.rand(2**62)], [0.3745401188473625, 7, 810017303572, 2878035897379592313])
check([random.rand(2**64), random.rand(10**30)], [2877591057541362902, 828667070678956346753959193972])
check([random.rand(1.5), random.rand(1..6), random.rand(1.0..2.0)], [0.9016725176148133, 3, 1.0205844987780814])
check([2**32, 2**64 + 3, -7].map { Random.new(it).rand }, [0.8444218515250481, 0.7565937580951452, 0.07630828937395717])
check(Random.new(1).bytes(6), Random.new(1).bytes(8)[0, 6])

# A copy goes on alike, past the point where the state is renewed.
copy = random.dup
check(copy, random)
check(copy.bytes(3000), random.bytes(3000))

srand(5)
check([rand, rand(10), rand(-10), rand(2..1), srand], [0.22199317108973948, 6, 6, nil, 5])

[0, -1.5, 1...1].each { |limit| check_raises(ArgumentError, "invalid argument - #{limit}") { random.rand(limit) } }
check_raises(Errno::EDOM) { random.rand(1..) }

source = Object.new.extend(Random::Formatter)
source.define_singleton_method(:bytes) { |count| random.bytes(count) }
check(Array.new(60) { source.random_number(3..5) }.uniq.sort, [3, 4, 5])

reader, writer = IO.pipe
Process.wait(fork { writer.puts(rand(2**100)); exit!(0) })
check(reader.gets.to_i == rand(2**100), false)
