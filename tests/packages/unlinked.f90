!> Goes on through the errors of the do-nothing module, until a call without `stat` stops it.
program unlinked
  use, intrinsic :: iso_fortran_env, only: real64
  ! allow(use-all)
  use tensorwell
  implicit none
  type(tw_client) :: client
  type(tw_attributes) :: attributes
  type(tw_dataset) :: dataset
  type(tw_writer) :: writer
  type(tw_reader) :: reader
  type(tw_step) :: step
  type(tw_view) :: view
  type(tw_info) :: info
  real(real64) :: u(2, 3), y(3)
  real(real64), allocatable :: whole(:,:)
  real(real64), pointer :: shared(:,:)
  character(80) :: errmsg
  integer :: stat

  u = 1
  errmsg = ""
  call client%connect(stat=stat, errmsg=errmsg)
  call expect_refusal()
  call attributes%set_attribute("time", 0.5_real64, stat=stat, errmsg=errmsg)
  call expect_refusal()
  call client%add_tensor("u", u, attributes=attributes, stat=stat, errmsg=errmsg)
  call expect_refusal()
  call client%get_tensor("u", u, wait=TW_FOREVER, stat=stat, errmsg=errmsg)
  call expect_refusal()
  call client%get_tensor_alloc("u", whole, stat=stat, errmsg=errmsg)
  call expect_refusal()
  call client%view_tensor("u", shared, view, stat=stat, errmsg=errmsg)
  call expect_refusal()
  call client%describe("u", info, attributes, stat=stat, errmsg=errmsg)
  call expect_refusal()
  call client%append("list", ["u"], stat=stat, errmsg=errmsg)
  call expect_refusal()
  call client%new_dataset(dataset, stat=stat, errmsg=errmsg)
  call expect_refusal()
  call dataset%add_tensor("u", u, stat=stat, errmsg=errmsg)
  call expect_refusal()
  call client%open_writer(writer, "flow", stat=stat, errmsg=errmsg)
  call expect_refusal()
  call writer%send(stat=stat, errmsg=errmsg)
  call expect_refusal()
  if (reader%next(step, stat=stat, errmsg=errmsg)) error stop "a step came"
  call expect_refusal()
  call client%call("closure", u, y, stat=stat, errmsg=errmsg)
  call expect_refusal()
  if (any(u /= 1) .or. allocated(whole) .or. client%is_open()) error stop "something was changed"
  call writer%close()
  call reader%close()
  call client%close()
  print "(a)", "carried on"
  call client%add_tensor("u", u)
  print "(a)", "not stopped"

contains

  subroutine expect_refusal()
    if (stat /= TW_UNAVAILABLE .or. index(errmsg, "not linked") == 0) error stop "unexpected: "//errmsg
    errmsg = ""
  end subroutine expect_refusal
end program unlinked
