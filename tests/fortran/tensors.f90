!> Single tensors, with default kinds, padded names and no iso_c_binding, as most codes are written.
program tensors
  use, intrinsic :: iso_fortran_env, only: int64, real64
  use checks, only: check, check_failure, errmsg, stat
  ! allow(use-all)
  use tensorwell
  implicit none
  type(tw_client) :: client
  integer :: grid(10, 4), n

  grid = reshape([(n, n=1, 40)], shape(grid))
  call client%connect(address="   ", timeout=5)
  call default_kinds_and_ranks()
  call sections()
  call refusals()
  call allocatables()
  call pointers()
  call verbs()
  call selections_and_casts()
  call client%delete_prefix("")
  call client%close()

contains

  subroutine default_kinds_and_ranks()
    character(40), parameter :: padded = "name"
    real :: scalar, seven(2, 1, 3, 1, 2, 1, 2), seven_out(2, 1, 3, 1, 2, 1, 2), nothing(0, 3)
    logical :: mask(10, 4), flag
    type(tw_info) :: info

    call client%add_tensor(padded, 2.5)
    call client%get_tensor("name", scalar, wait=5.0)
    call check(scalar == 2.5, "a scalar")
    call random_number(seven)
    call client%add_tensor(padded, seven)
    call client%get_tensor(padded, seven_out, wait=5)
    call check(all(seven_out == seven), "rank 7")
    call client%add_tensor(padded, nothing)
    call client%get_tensor(padded, nothing, wait=5.0_real64)
    call client%describe(padded, info, wait=TW_FOREVER)
    call check(all(info%shape == [0, 3]) .and. info%byte_size == 0, "an empty array")
    call client%add_tensor("mask", mod(grid, 3) == 0)
    call client%add_tensor("flag", .true.)
    call client%describe("mask", info)
    call client%get_tensor("mask", mask)
    call client%get_tensor("flag", flag)
    call check(all(mask .eqv. mod(grid, 3) == 0) .and. flag, "logicals")
    call check(info%dtype == TW_BOOL .and. info%layout == TW_COLUMN_MAJOR .and. all(info%strides == [1, 10]), "bool")
  end subroutine default_kinds_and_ranks

  subroutine sections()
    type :: particle
      real(real64) :: mass
      integer :: id
    end type particle
    type(particle) :: particles(4)
    integer :: out(10, 4), expected(10, 4), shifted(-1:2, 0:3), ids(4)

    call client%add_tensor("a", grid(2:9:2, :))
    out = 0
    expected = 0
    expected(9:3:-2, :) = grid(2:9:2, :)
    call client%get_tensor("a", out(9:3:-2, :))
    call check(all(out == expected), "a section as source and as destination")
    call client%get_tensor("a", shifted)
    call check(all(shifted == grid(2:9:2, :)), "other lower bounds")
    call client%add_tensor("a", transpose(grid(1:4, :)) + 1)
    call client%get_tensor("a", shifted)
    call check(all(shifted == transpose(grid(1:4, :)) + 1), "an expression")
    particles = [(particle(0.5_real64, n), n=1, 4)]
    call client%add_tensor("a", particles%id)
    call client%get_tensor("a", ids)
    call client%get_tensor("a", particles(4:1:-1)%id)
    call check(all(ids == [1, 2, 3, 4]) .and. all(particles%id == [4, 3, 2, 1]), "a component")
    call check(all(particles%mass == 0.5_real64), "its neighbours")
  end subroutine sections

  subroutine refusals()
    integer :: short(9, 4)
    logical :: mask(10, 4)
    type(tw_client) :: unopened

    short = 0
    mask = .true.
    call client%add_tensor("a", grid)
    call client%take_tensor("a", short, stat=stat, errmsg=errmsg)
    call check_failure(TW_MISMATCH, "(10, 4) but the buffer is int32 (9, 4)")
    call client%get_tensor("a", mask, stat=stat, errmsg=errmsg)
    call check_failure(TW_MISMATCH, "the buffer is bool")
    call check(all(short == 0) .and. all(mask), "the buffers are untouched")
    call client%get_tensor("none", short, wait=0.01, stat=stat, errmsg=errmsg)
    call check_failure(TW_TIMEOUT, '"none"')
    call client%get_tensor("a", short, wait="long", stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "integer or a real")
    call client%add_tensor("  ", grid, stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "empty")
    call client%add_tensor("a", grid, ttl=0, stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "time to live")
    call client%add_tensor("a", grid, if_absent=.true., stat=stat, errmsg=errmsg)
    call check_failure(TW_CONFLICT, "exists")
    call unopened%add_tensor("a", grid, stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "never opened")
    call unopened%connect(token="wrong", stat=stat, errmsg=errmsg)
    call check_failure(TW_UNAUTHENTICATED, "token")
    call check(client%exists("a", stat=stat) .and. stat == TW_OK, "success sets stat")
  end subroutine refusals

  subroutine allocatables()
    integer, allocatable :: found(:,:), vector(:)
    logical, allocatable :: mask(:,:)

    call client%add_tensor("a", grid)
    call client%take_tensor_alloc("a", vector, stat=stat, errmsg=errmsg)
    call check_failure(TW_MISMATCH, "int32 of rank 1")
    allocate (found(0:9, 4))
    call client%get_tensor_alloc("a", found)
    call check(all(found == grid) .and. lbound(found, 1) == 0 .and. .not. allocated(vector), "a fitting array is kept")
    call client%add_tensor("a", grid(:3, :))
    call client%take_tensor_alloc("a", found)
    call check(all(shape(found) == [3, 4]) .and. all(found == grid(:3, :)), "another is reallocated")
    call client%get_tensor_alloc("mask", mask)
    call check(count(mask) == 13, "an allocated logical")
  end subroutine allocatables

  subroutine pointers()
    integer, pointer :: room(:,:), viewed(:,:), scalar
    type(tw_reservation) :: reservation
    type(tw_view) :: view
    integer(int64) :: committed, seen

    call client%reserve_tensor("r", room, reservation, [10], stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "one extent for each")
    call client%reserve_tensor("r", room, reservation, [10, -4], stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "negative")
    call client%reserve_tensor("r", room, reservation, shape(grid, int64))
    room = grid
    call reservation%commit(committed)
    call client%view_tensor("r", viewed, view, version=seen)
    call client%reserve_tensor("r", scalar, reservation)
    scalar = 7
    call reservation%commit()
    call check(all(viewed == grid) .and. seen == committed, "a view outlives an overwrite")
    call client%view_tensor("r", scalar, view)
    call check(scalar == 7, "a scalar view")
  end subroutine pointers

  subroutine verbs()
    type(tw_string), allocatable :: names(:)
    type(tw_store_stats) :: stats
    integer, allocatable :: taken(:)
    integer(int64) :: first, second
    integer :: value(1), chosen
    logical :: existed

    call client%delete_prefix("")
    call client%add_tensor("env0", [1], version=first, ttl=3600)
    call client%add_tensor("env0", [2], if_version=first, version=second)
    call client%get_tensor("env0", value, newer_than=first)
    call client%copy("env0", "env11")
    call client%rename("env0", "env2")
    call client%names("env", names)
    stats = client%stats()
    call check(second > first .and. value(1) == 2 .and. stats%entries == 2, "versions")
    call check(size(names) == 2 .and. names(1)%text == "env11" .and. len(names(2)%text) == 4, "names")
    call client%take_any(["env0 ", "env2 ", "env11"], value, chosen)
    call check(chosen == 3, "the oldest is taken")
    call client%take_any_alloc(["env0 ", "env2 ", "env11"], taken, chosen)
    call client%delete("env2", existed)
    call check(chosen == 2 .and. all(taken == [2]) .and. .not. existed, "and then the other")
  end subroutine verbs

  subroutine selections_and_casts()
    real(real64), allocatable :: part(:,:)
    integer :: row(4)
    type(tw_info) :: info

    call client%add_tensor("a", real(grid, real64), dtype=TW_BFLOAT16)
    call client%describe("a", info)
    call check(info%dtype == TW_BFLOAT16 .and. info%byte_size == 80, "an add narrows")
    call client%get_tensor_alloc("a", part, select=[tw_range(2, 9, 3), tw_range(3, 1, -1)], cast=.true.)
    call check(all(part == grid(2:9:3, 3:1:-1)), "ranges are Fortran's")
    call client%get_tensor_alloc("a", part, select=[tw_range(10, 2, -4), tw_range(3, 2)], cast=.true.)
    call check(all(shape(part) == [3, 0]), "an empty range")
    call client%get_tensor_alloc("a", part, select=[tw_range(2, 11, 4), tw_range(3, 0, -2)], cast=.true.)
    call check(all(part == grid(2:10:4, 3:1:-2)), "a range may end beyond what it reaches")
    call client%get_tensor("a", row, select=[tw_index(10), tw_all()], cast=.true.)
    call check(all(row == grid(10, :)), "an index")
    call client%get_tensor("a", row, select=[tw_index(0)], cast=.true., stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "count from 1")
    call client%get_tensor("a", row, select=[tw_index(11)], cast=.true., stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "out of range")
  end subroutine selections_and_casts
end program tensors
