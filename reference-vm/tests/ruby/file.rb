require_relative "_check"
require_relative "_scratch"

{
  "/a/b.tar.gz" => ["/a", "b.tar.gz", ".gz"], "a//b//" => ["a", "b", ""], "/" => ["/", "/", ""], "" => [".", "", ""],
  "//a" => ["/", "a", ""], ".profile" => [".", ".profile", ""], "a.b/c." => ["a.b", "c.", "."]
}.each { |path, parts| check [File.dirname(path), File.basename(path), File.extname(path)], parts }
check [File.basename("a/b.rb", ".*"), File.basename("b.rb", "b.rb"), File.dirname("/a/b/c", 2)], %w[b b.rb /a]
check File.join("a/", "/b", ["c", ""]), "a/b/c/"
check File.expand_path("../../../x/./y/", "/a/b"), "/x/y"
check_raises(ArgumentError, "path name contains null byte") { File.exist?("a\0") }
check_raises(ArgumentError, "recursive array") { File.join([].tap { it << it }) }

[
  ["a*c", "a/b/c", 0, true], ["a*c", "a/b/c", File::FNM_PATHNAME, false], ["**/c", "a/b/c", File::FNM_PATHNAME, true],
  ["*", ".a", 0, false], ["*", ".a", File::FNM_DOTMATCH, true], ["[^a-c]?", "dé", 0, true], ["\\*", "*", 0, true],
  ["A", "a", File::FNM_CASEFOLD, true], ["{a,b{c,d}}", "bd", File::FNM_EXTGLOB, true], ["[a", "a", 0, false]
].each { |pattern, path, flags, matches| check [pattern, File.fnmatch?(pattern, path, flags)], [pattern, matches] }

%w[a a/b a/.hidden].each { Dir.mkdir(it) }
%w[top.rb a/one.rb a/b/two.rb a/b/two.c a/.hidden/three.rb].each { File.write(it, it) }
File.symlink("a", "link")
check Dir["**/*.rb"], %w[a/b/two.rb a/one.rb top.rb]
check Dir.glob("**/t*.rb", File::FNM_DOTMATCH), %w[a/.hidden/three.rb a/b/two.rb top.rb]
check Dir["*/"], %w[a/ link/]
check Dir["b/two.{rb,c,h}", base: "a"], %w[b/two.rb b/two.c]
check Dir["#{Dir.pwd}/t*"], ["#{Dir.pwd}/top.rb"]
check Dir.children("a").sort, %w[.hidden b one.rb]
check Dir.chdir("link") { File.basename(Dir.pwd) }, "a"
check File.realpath("link/b/.."), File.realpath("a")
check_raises(Errno::ENOTEMPTY) { Dir.rmdir("a") }

check [File.ftype("link"), File.directory?("link"), File.symlink?("link")], ["link", true, true]
check FileTest.size?("top.rb"), 6
check [File.size?("absent"), File.file?("absent"), File.identical?("a", "link")], [nil, false, true]
File.chmod(0o640, "top.rb")
File.utime(Time.at(1), Time.at(2, 500, :millisecond), "top.rb")
check File.stat("top.rb").then { [it.mode, it.mtime.to_r, it.world_readable?] }, [0o100640, 5/2r, nil]
File.open("top.rb") do |holder|
  check holder.flock(File::LOCK_EX), 0
  check File.open("top.rb") { it.flock(File::LOCK_SH | File::LOCK_NB) }, false
end

check (Pathname("a/b") + "../c").to_s, "a/c"
check Pathname("/a/./b/../../..").cleanpath.to_s, "/"
check Pathname("/a/b").relative_path_from("/a/c/d").to_s, "../../b"
check Pathname("/a/b").ascend.map(&:to_s), %w[/a/b /a /]

ARGV.replace(%w[top.rb a/one.rb])
check [gets, $FILENAME, ARGF.read, $., gets], ["top.rb", "top.rb", "a/one.rb", 1, nil]
